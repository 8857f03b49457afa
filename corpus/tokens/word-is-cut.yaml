about: DXC cuts a word after 127 bytes.
source: CBV(b0, aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa)
expect:
  dxc: {code: 4612, message: "Unexpected token 'a{127}'"}
  clang: {message: "invalid parameter of CBV"}
