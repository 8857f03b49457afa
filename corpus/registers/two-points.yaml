about: clang takes a register's second point for a float's suffix.
source: CBV(b1..)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\.'"}
  clang: {id: err_invalid_suffix_constant, message: "'\\.'.*floating"}
