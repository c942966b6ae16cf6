"""Stable-Baselines3's PPO learns to count cards, and gets an exact grade.

Needs `pip install stable-baselines3`, and takes a few minutes.
"""

from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import hilo_lab as hilo

envs = make_vec_env(lambda: hilo.HiLoEnv(observe="features"), n_envs=16, seed=0)
# No call changes the next card, so there is no future to credit.
model = PPO("MlpPolicy", envs, gamma=0.0, n_steps=512, batch_size=512, ent_coef=0.01, seed=0)
model.learn(1_000_000)

print(hilo.evaluate(lambda obs: model.predict(obs, deterministic=True)[0], observe="features"))
