about: DXC cuts a stray token after 127 bytes.
source: CBV(b0) ;aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
expect:
  dxc: {id: dxc-expected-comma, message: "';a{126}'"}
  clang: {id: err_expected_either, message: end of stream}
