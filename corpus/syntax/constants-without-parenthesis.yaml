about: RootConstants must be followed by an opening parenthesis.
source: RootConstants
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_after, message: "'\\('.*RootConstants"}
