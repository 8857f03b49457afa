about: DXC lexes one token past a bad value, so a number of 127 digits there makes the outcome undefined.
source: CBV(b0, visibility=xx 1111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111)
expect:
  dxc: {id: dxc-bad-visibility, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
