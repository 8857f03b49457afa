about: An underscore does not separate digits.
source: CBV(b0, space=1_0)
expect:
  dxc: {id: dxc-unexpected-token, message: "'_0'"}
  clang: {id: err_lexing_numeric}
