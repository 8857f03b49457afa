about: clang tests an uninitialised byte after a register that ends the text.
source: CBV(b0
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
