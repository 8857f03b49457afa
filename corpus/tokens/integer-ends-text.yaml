about: clang tests an uninitialised byte after an integer that ends the text.
source: CBV(b0, space=1
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_either, message: "'\\)'"}
