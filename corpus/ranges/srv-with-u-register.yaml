about: An SRV range refuses a u register, and DXC says which letter it wants.
source: DescriptorTable(SRV(u0))
expect:
  dxc: {code: 4617, message: "Incorrect register type 'u0' in SRV \\(expected t#\\)"}
  clang: {message: "invalid parameter of SRV"}
