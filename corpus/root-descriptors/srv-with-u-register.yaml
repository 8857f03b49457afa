about: A root SRV refuses a u register, and DXC says which letter it wants.
source: SRV(u0)
expect:
  dxc: {code: 4617, message: "Incorrect register type 'u0' in SRV \\(expected t#\\)"}
  clang: {message: "invalid parameter of SRV"}
