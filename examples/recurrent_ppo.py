"""sb3-contrib's RecurrentPPO on POPGym's easy level, graded with its memory.

Needs `pip install sb3-contrib`.
"""

from typing import Any

from sb3_contrib import RecurrentPPO
from stable_baselines3.common.env_util import make_vec_env

import hilo_lab as hilo

envs = make_vec_env(lambda: hilo.HiLoEnv("even", observe="card"), n_envs=16, seed=0)
sizes = {"lstm_hidden_size": 32}
model = RecurrentPPO("MlpLstmPolicy", envs, gamma=0.0, batch_size=512, policy_kwargs=sizes, seed=0)
model.learn(100_000)


class Recurrent:
    def reset(self, n: int) -> None:
        self.state: Any = None

    def act(self, cards: Any) -> Any:
        actions, self.state = model.predict(cards, self.state, deterministic=True)
        return actions


print(hilo.evaluate(Recurrent(), "even", observe="card"))
