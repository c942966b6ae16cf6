#!/usr/bin/env python3
"""taxi-dp: solve the Taxi problem exactly with value iteration."""
import argparse
import time

import gymnasium as gym
import numpy as np


class Planner:
    def __init__(self, env, gamma, tol):
        self.model = env.unwrapped.P
        self.n_states = env.observation_space.n
        self.n_actions = env.action_space.n
        self.gamma = gamma
        self.tol = tol
        self.values = np.zeros(self.n_states)
        self.policy = np.zeros(self.n_states, dtype=int)

    def lookahead(self, state):
        q = np.zeros(self.n_actions)
        for action in range(self.n_actions):
            for prob, nxt, reward, _ in self.model[state][action]:
                q[action] += prob * (reward + self.gamma * self.values[nxt])
        return q

    def solve(self, max_sweeps=5000):
        for sweep in range(1, max_sweeps + 1):
            updated = np.array([self.lookahead(s).max() for s in range(self.n_states)])
            residual = np.abs(updated - self.values).max()
            self.values = updated
            if residual < self.tol:
                break
        for s in range(self.n_states):
            self.policy[s] = self.lookahead(s).argmax()
        return sweep


def rollout(env, policy):
    state, _ = env.reset()
    total, done = 0, False
    while not done:
        state, reward, terminated, truncated, _ = env.step(int(policy[state]))
        total += reward
        done = terminated or truncated
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gamma", type=float, default=0.9)
    parser.add_argument("--tol", type=float, default=1e-6)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--out", help="save values and policy to this .npz file")
    args = parser.parse_args()

    env = gym.make("Taxi-v4")
    planner = Planner(env, args.gamma, args.tol)
    t0 = time.time()
    sweeps = planner.solve()
    print(f"converged after {sweeps} sweeps ({time.time() - t0:.2f}s)")

    totals = [rollout(env, planner.policy) for _ in range(args.games)]
    print(f"reward over {args.games} games: {np.mean(totals):.2f} +/- {np.std(totals):.2f}")
    if args.out:
        np.savez(args.out, values=planner.values, policy=planner.policy)


if __name__ == "__main__":
    main()
