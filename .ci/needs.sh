# What the gate's stages need. Each function installs it, or skips the stage if this machine has no
# way to. An install that is tried and goes wrong fails the stage.
# shellcheck shell=bash

has() {
    command -v "$1" > /dev/null
}

# Installs Debian packages, or skips the stage.
apt_install() {
    has apt-get || skip "it needs $*, and there is no apt-get to install with"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
    if [[ $EUID != 0 ]]; then
        sudo -n true 2> /dev/null || skip "it needs root to run \`apt-get install $*\`"
        apt=(sudo "${apt[@]}")
    fi
    # One broken source need not keep us from the others' packages.
    [[ -e $OUT/apt-updated ]] || { step "${apt[@]}" update --error-on=any && touch "$OUT/apt-updated"; } || true
    if [[ -e $OUT/apt-updated ]] && ! apt-get install --simulate "$@" &> /dev/null; then
        skip "it needs $*, which apt's sources cannot supply"
    fi
    step "${apt[@]}" install -y --no-install-recommends "$@"
}

# Installs the packages after the first argument, unless that program or absolute path is there.
need_package() {
    has "$1" || [[ $1 == /* && -e $1 ]] || apt_install "${@:2}"
}

need_cargo() {
    local command
    for command; do
        cargo "$command" --version &> /dev/null ||
            skip "there is no \`cargo $command\`: run \`rustup component add rustfmt clippy\`"
    done
}

need_x86_linux() {
    [[ $(uname -sm) == "Linux x86_64" ]] || skip "its tools are for Linux on x86-64"
}

need_pip() {
    python3 -m pip --version &> /dev/null || apt_install python3-pip
}

need_clang() {
    need_package clang-22 clang-22
}

need_lit() {
    need_package /usr/lib/llvm-22/bin/FileCheck llvm-22-tools
    PATH=/usr/lib/llvm-22/bin:$PATH
}

# A tool's first run installs it, which must not count against a case's time limit.
need_back_end() {
    need_package python3 python3
    need_clang
    need_package /usr/lib/llvm-22/include/llvm/IR/Module.h llvm-22-dev
    step tools/llvm-back-end < /dev/null
}

need_dxc16() {
    need_x86_linux
    need_pip
    step timeout 10m tools/dxc16 --version
}

need_dxc_windows() {
    need_x86_linux
    need_package wine wine wine64
    need_package x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
    need_pip
    under_wine 10m tools/dxc-windows --version
}

# Takes the pinned SDK if it can, and otherwise the user's own.
need_dotnet() {
    if has micromamba && [[ $(uname -sm) == "Linux x86_64" ]]; then
        PATH=$PWD/tools:$PATH
    fi
    has dotnet || skip "it needs dotnet, or micromamba on Linux on x86-64 to install it with"
    step timeout 10m dotnet --version
}

need_windows_target() {
    local target=x86_64-pc-windows-gnu release
    [[ -d $(rustc --print target-libdir --target $target) ]] && return
    release=$(rustc -V | cut -d' ' -f2)
    if ! has micromamba || ! grep -qF "/rust-src-$release-" tools/pins/rust-src.txt; then
        skip "it needs \`rustup target add $target\`, or micromamba and the Rust in tools/pins/rust-src.txt"
    fi
}
