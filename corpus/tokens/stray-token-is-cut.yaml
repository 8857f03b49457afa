about: DXC cuts a stray token after 127 bytes.
source: CBV(b0) ;aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
expect:
  dxc: {code: 4612, message: "Expected ',', found: ';a{126}'"}
  clang: {message: "expected end of stream or ','"}
