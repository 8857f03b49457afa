# Runs the gate's stages, and sums up what passed, failed and was skipped.
# shellcheck shell=bash

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
# For logs, findings and exported tests.
OUT=$CARGO_TARGET_DIR/gate

step() {
    echo "== $*"
    "$@"
}

# A step that uses Wine, with a time limit. It writes to a file, since a service of Wine's that
# inherited our pipes would keep them open.
under_wine() {
    local status=0
    echo "== ${*:2}"
    timeout --kill-after 10 "$@" < /dev/null &> "$OUT/wine.log" || status=$?
    cat "$OUT/wine.log"
    return $status
}

# Ends the stage, for this reason.
skip() {
    echo "== skipped: $*"
    echo "$*" > "$OUT/skipped"
    exit 0
}

is_ci() {
    [[ ${CI:-} != "" && $CI != false && $CI != 0 ]]
}

# Runs the stages that are named, or all of STAGES. One that fails does not stop the others.
run_stages() {
    [[ $# -gt 0 ]] || set -- "${STAGES[@]}"
    local name
    for name; do
        if ! declare -F "stage_$name" > /dev/null; then
            echo "usage: .ci/run [STAGE...], where the stages are: ${STAGES[*]}" >&2
            exit 2
        fi
    done
    rm -rf "$OUT"
    mkdir -p "$OUT"
    trap 'exit 130' INT

    local results="" skips="" has_failed=false started status result
    for name; do
        echo "==== $name"
        rm -f "$OUT/skipped"
        started=$SECONDS
        # Under `if` or `||`, bash would ignore the stage's `set -e`.
        set +e
        (set -e; "stage_$name")
        status=$?
        set -e
        if [[ $status != 0 ]]; then
            result=FAILED has_failed=true
            echo "==== $name FAILED"
        elif [[ -e $OUT/skipped ]]; then
            result=skipped skips+=$'\n'"    $name: $(cat "$OUT/skipped")"
        else
            result=passed
        fi
        results+=$(printf '\n%-16s %-8s %5d s' "$name" "$result" $((SECONDS - started)))
    done

    printf '\n==== summary%s\n\nskipped:%s\n' "$results" "${skips:- nothing}"
    if [[ -n $skips ]] && is_ci; then
        echo "CI is set, so a skip fails the run"
        return 1
    fi
    [[ $has_failed == false ]]
}
