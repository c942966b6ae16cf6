# Q learning but the table is a dataframe so I can actually read it
import gymnasium as gym
import numpy as np
import pandas as pd

MOVES = ['up', 'right', 'down', 'left']
GREEDY = 0.9     # how often to go with the best move
ALPHA = 0.5
LAMBDA = 0.95    # discount
MAX_EPISODES = 300


class Brain:
    def __init__(self):
        self.table = pd.DataFrame(columns=MOVES, dtype=np.float64)

    def check_state_exist(self, s):
        if s not in self.table.index:
            self.table.loc[s] = [0.0] * len(MOVES)

    def choose(self, s):
        self.check_state_exist(s)
        if np.random.uniform() < GREEDY:
            row = self.table.loc[s, :]
            return np.random.choice(row[row == row.max()].index)
        return np.random.choice(MOVES)

    def learn(self, s, a, r, s_):
        q_predict = self.table.loc[s, a]
        if s_ != 'terminal':
            self.check_state_exist(s_)
            q_target = r + LAMBDA * self.table.loc[s_, :].max()
        else:
            q_target = r
        self.table.loc[s, a] += ALPHA * (q_target - q_predict)


env = gym.make('CliffWalking-v1')
RL = Brain()

for episode in range(MAX_EPISODES):
    S = str(env.reset()[0])
    step_counter = 0
    while S != 'terminal':
        A = RL.choose(S)
        out = env.step(MOVES.index(A))
        S_ = 'terminal' if out[2] else str(out[0])
        RL.learn(S, A, out[1], S_)
        S = S_
        step_counter += 1
    if episode % 25 == 0:
        print('Episode %s: total_steps = %s' % (episode + 1, step_counter))

print('\r\nQ-table:\n')
print(RL.table.assign(best=RL.table.idxmax(axis=1)).round(2).to_string())
