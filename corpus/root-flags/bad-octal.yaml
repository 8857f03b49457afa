about: clang reports a malformed flag number, and then reports it again as non-zero.
source: RootFlags(08)
expect:
  dxc: {id: dxc-numeric-root-flags}
  clang: {id: err_invalid_digit, message: "'8'.*octal"}
