about: Parameters need a comma between them.
source: CBV(b0 space=1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'space'"}
  clang: {id: err_expected_either, message: "'\\)'"}
