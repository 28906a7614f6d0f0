#compdef tandem
# Completion for Zsh. `tandem --complete` knows the commands, options and values.
local -a lines=(${(f)"$(${~words[1]} --complete "${(@Q)words[2,CURRENT]}")"})
case $lines[1] in
'<file>') compset -P '--*='; _files ;;
'<folder>') compset -P '--*='; _directories ;;
*)
    local -a keys=(${${(M)lines:#*=$'\t'*}/$'\t'/:}) others=(${${${lines:#*=$'\t'*}%$'\t'}/$'\t'/:})
    _describe tandem others -- keys -S ''
    ;;
esac
