# shellcheck shell=bash
# Completion for mohreh and mohreh-cli. Commands and options come from the programs' own --help.

_mohreh_cli() {
    local program=$1 typed=$2 previous=$3 choices='' commands command
    commands=$("$program" --help | sed -n 's/^  \([a-z]*\( [a-z][a-z]*\)\{0,1\}\)  *[A-Z].*/\1/p')
    command=$(grep -Fx -e "${COMP_WORDS[1]}" -e "${COMP_WORDS[*]:1:2}" <<<"$commands")
    if ((COMP_CWORD == 1)); then
        choices="$(cut -d' ' -f1 <<<"$commands" | uniq) --help --version"
    elif ((COMP_CWORD == 2)) && [[ $command != check ]]; then
        choices=$(awk -v group="$previous" '$1 == group { print $2 }' <<<"$commands")
    elif [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]]; then
        choices='' # another program's words
    elif [[ $typed == -* ]]; then
        # shellcheck disable=SC2086 # a command may be two words
        choices=$("$program" $command --help | grep '^  -' | grep -oE -e '--[a-z-]+' | sort -u)
    else
        case $previous in
        --rules) choices='olympiad samegame ksame tatham1 tatham2' ;;
        --to) choices='transcript judge ggf sgf pgn obf' ;;
        --encoding) choices='cp1256 cp720 cp1252 cp1251 shift_jis gbk big5' ;;
        --protocol) choices='gtp nboard' ;;
        check) choices='othello chess wall-a wall-b wall-c custom' ;;
        --layout) choices='quera in-out polygon' ;;
        --attempt) choices='best latest' ;;
        --checker-style) choices='testlib quera cms kattis' ;;
        robot) choices='a b' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$typed")
}

complete -o default -F _mohreh_cli mohreh-cli
complete -o default mohreh
