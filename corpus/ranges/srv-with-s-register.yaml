about: In a range, unlike a root descriptor, DXC gives an s register the code for a wrong letter.
source: DescriptorTable(SRV(s0))
expect:
  dxc: {code: 4617, message: "Incorrect register type 's0' in SRV \\(expected t#\\)"}
  clang: {message: "invalid parameter of SRV"}
