# Sourced by the other scripts, from the repository's root. It keeps a virtual environment in .venv.

[ -x .venv/bin/python ] || python3 -m venv .venv
. .venv/bin/activate

# Installs the named dependency groups of pyproject.toml, for which pip must be 25.1 or newer.
install_groups() {
    python -m pip install --quiet 'pip>=25.1'
    python -m pip install --quiet "${@/#/--group=}"
}

# Builds the wheel from this checkout and installs it. Arguments go to maturin.
install_wheel() {
    install_groups build
    rm -rf target/wheels
    maturin build --release --quiet "$@"
    python -m pip install --quiet target/wheels/*.whl
    python -m pip install --quiet --force-reinstall --no-deps target/wheels/*.whl
}

# Runs a command, and ends it and all that it started if it runs too long. The first argument is the limit in seconds.
bounded() {
    python scripts/bounded.py "$@"
}
