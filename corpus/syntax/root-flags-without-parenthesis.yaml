about: RootFlags must be followed by an opening parenthesis.
source: RootFlags
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_after, message: "'\\('.*RootFlags"}
