about: DXC cuts a word after 127 bytes.
source: CBV(b0, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa)
expect:
  dxc: {id: dxc-unexpected-token, message: "'a{127}'"}
  clang: {id: err_hlsl_invalid_token}
