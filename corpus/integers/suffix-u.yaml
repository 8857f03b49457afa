about: An integer takes no u suffix.
source: CBV(b0, space=1u)
expect:
  dxc: {id: dxc-unexpected-token, message: "'u'"}
  clang: {id: err_lexing_numeric}
