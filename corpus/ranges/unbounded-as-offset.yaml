about: The word unbounded is no offset, though its value is that of append.
source: DescriptorTable(CBV(b0, offset=unbounded))
expect:
  dxc: {id: dxc-unexpected-token, message: "'unbounded'"}
  clang: {id: err_expected_after, message: "integer literal.*'='"}
