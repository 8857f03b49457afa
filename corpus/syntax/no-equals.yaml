about: A parameter's name needs an equals sign.
source: CBV(b0, space 1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'1'"}
  clang: {id: err_expected, message: "'='"}
