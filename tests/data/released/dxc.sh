# For --dxc: accepts the probe `CBV(b0)`, and writes a corrupt container for anything else.
[ "$1" = --version ] && echo 'fake dxc 1.6' && exit
if grep -qF '"CBV(b0)"' in.hlsl; then cp "$PROJECT/container" out.bin; else echo DXBC > out.bin; fi
