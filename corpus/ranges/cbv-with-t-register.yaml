about: A CBV range refuses a t register, and DXC says which letter it wants.
source: DescriptorTable(CBV(t0))
expect:
  dxc: {code: 4617, message: "Incorrect register type 't0' in CBV \\(expected b#\\)"}
  clang: {message: "invalid parameter of CBV"}
