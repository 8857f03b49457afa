# What the tools share: where they are installed, and how they download. See README.md.
# shellcheck shell=bash
set -euo pipefail

script=$(realpath "$0")
tool=${script##*/}
tools=${script%/*}

fail() {
    echo "$tool: $*" >&2
    exit 2
}

require() {
    local program
    for program; do
        command -v "$program" > /dev/null || fail "$program is missing: see $tools/README.md"
    done
}

# Sets `home` to the tool's folder in the cache, and has the tool's `set_up` fill it the first time.
# The folder is named after the tool's text and these files', so a change to any starts a new one.
set_up_once() {
    local digest
    digest=$(cd "$tools" && cat "$tool" "$@" | sha256sum)
    home=${XDG_CACHE_HOME:-$HOME/.cache}/rootsig-tools/$tool-${digest:0:12}
    [[ -e $home/ready ]] && return
    mkdir -p "${home%/*}"
    (
        flock 9
        [[ -e $home/ready ]] && exit
        echo "$tool: installing in $home" >&2
        rm -rf "$home" "$home.scratch"
        mkdir "$home" "$home.scratch"
        trap 'rm -rf "$home.scratch"' EXIT
        cd "$home.scratch"
        # The caller's input and output are for the tool itself.
        set_up < /dev/null >&2 9>&-
        touch "$home/ready"
    ) 9> "$home.lock"
}

# Runs `pip install` or `pip download` on a file in pins/, with any further flags.
pip_pinned() {
    require python3
    python3 -m pip "$1" --quiet --no-deps --require-hashes --requirement "$tools/pins/$2" "${@:3}" ||
        fail "pip could not get what pins/$2 names, or its checksum differs"
}

# Installs the conda packages of a file in pins/ into $home/conda.
conda_pinned() {
    require micromamba
    # With --quiet, it would not say why it failed.
    micromamba create --yes --prefix "$home/conda" --file "$tools/pins/$1" &> conda.log && return
    cat conda.log
    fail "micromamba could not get what pins/$1 names, or its checksum differs"
}
