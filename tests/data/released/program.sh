# For --exec: misbehaves as the signature says, and otherwise answers as DXC.
answer='{"status": "hung", "diagnostics": []}'
while read -r line; do
    case $line in
        *crash*) kill -KILL $$ ;;
        *exit*) exit 3 ;;
        *flood*) yes >&2 ;;
        *garbage*) echo garbage ;;
        *sleep*) sleep 600 ;;
        *twice*) printf '%s\n%s\n' "$answer" "$answer" > two; cat two ;;
        *uninstall*) rm "$0"; exit ;;
        *) echo "$line" | "$ROOTSIG" serve --compiler dxc ;;
    esac
done
