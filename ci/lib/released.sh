# shellcheck shell=bash
# Points RELEASED at the files of the released commit, against which the API is checked.
need_released() {
    local commit=ac2f9ea
    export RELEASED=$TARGET/released-$commit
    [ ! -d "$RELEASED" ] || return 0
    need_packages git
    git cat-file -e "$commit" || fail "this clone lacks the released commit. Run: git fetch --unshallow"
    mkdir -p "$RELEASED.part"
    git archive "$commit" | tar -xC "$RELEASED.part"
    mv "$RELEASED.part" "$RELEASED"
}
