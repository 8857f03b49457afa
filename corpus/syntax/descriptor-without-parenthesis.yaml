about: CBV must be followed by an opening parenthesis.
source: CBV
expect:
  dxc: {id: dxc-unexpected-token, message: "''"}
  clang: {id: err_expected_after, message: "'\\('.*CBV"}
