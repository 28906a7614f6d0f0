# Completion for fish. `tandem --complete` knows the commands, options and values.
function __tandem_complete
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    set -l lines (tandem --complete $words[2..] "$last")
    switch "$lines[1]"
        case '<file>'
            complete -C "__tandem_files $last"
        case '<folder>'
            __fish_complete_directories "$last"
        case '*'
            string join \n -- $lines
    end
end
complete -c tandem -f -a '(__tandem_complete)'
