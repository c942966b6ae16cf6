# Sourced by the other scripts. It finds or fetches a Rust that builds for WebAssembly.

wasm=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target $wasm)" ]; then
    if command -v micromamba >/dev/null; then
        toolchain="$PWD/target/wasm-toolchain"
        [ -d "$toolchain" ] || micromamba create -qy -p "$toolchain" -c conda-forge rust=1.96 rust-std-$wasm=1.96
        PATH="$toolchain/bin:$PATH"
    else
        rustup target add $wasm
    fi
fi

# Gives a cargo command the flags for WebAssembly. The lab and its test then share their dependencies.
# The page is given to others, so it holds no path of this machine. All but the core is optimised for size.
for_wasm() {
    CARGO_PROFILE_RELEASE_OPT_LEVEL=s \
        RUSTFLAGS="-C target-feature=+simd128 --remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" \
        "$@" --locked --release --target-dir target/wasm --target $wasm -p hilo-wasm
}
