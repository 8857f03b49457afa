about: clang reports a malformed flag number, and then reports it again as non-zero.
source: RootFlags(08)
expect:
  dxc: {code: 4612, message: "flag values can only be 0"}
  clang: {message: "invalid digit '8' in octal constant"}
