# 方策勾配法(REINFORCE)をテーブル形式で。迷路の例をFrozenLakeに置き換えました
import gymnasium as gym
import numpy as np

env = gym.make("FrozenLake-v1", is_slippery=False)
theta_0 = np.zeros((16, 4))  # 行は状態、列は←↓→↑


def softmax_convert_into_pi_from_theta(theta):
    '''パラメータθをソフトマックスで確率に変換'''
    exp_theta = np.exp(theta - theta.max(axis=1, keepdims=True))
    pi = np.zeros(theta.shape)
    for i in range(len(theta)):
        pi[i, :] = exp_theta[i, :] / np.sum(exp_theta[i, :])
    return pi


def goal_lake_ret_s_a_r(pi):
    '''1エピソード分の履歴を返す'''
    s, _ = env.reset()
    history = []
    while (1):
        a = np.random.choice(4, p=pi[s, :])
        next_s, r, done, cut, _ = env.step(a)
        history.append([s, a, r])
        if done or cut:
            break
        s = next_s
    return history


def update_theta(theta, pi, history):
    eta = 0.3  # 学習率
    gamma = 0.95
    # 時刻0まで割り引いた報酬を後ろから累積すると γ^t * G_t になる
    waribiki = np.array([h[2] for h in history]) * gamma ** np.arange(len(history))
    omomi = np.cumsum(waribiki[::-1])[::-1]

    delta_theta = np.zeros_like(theta)
    for (s, a, _), w in zip(history, omomi):
        delta_theta[s] += w * (np.eye(4)[a] - pi[s])
    return theta + eta * delta_theta


theta = theta_0
pi = softmax_convert_into_pi_from_theta(theta)
goal = 0
for episode in range(1, 3001):
    history = goal_lake_ret_s_a_r(pi)
    theta = update_theta(theta, pi, history)
    pi = softmax_convert_into_pi_from_theta(theta)
    goal += history[-1][2]
    if episode % 300 == 0:
        print("エピソード" + str(episode) + ": ゴール回数は" + str(int(goal)) + "/300です")
        goal = 0

np.set_printoptions(precision=3, suppress=True)
print(pi)
