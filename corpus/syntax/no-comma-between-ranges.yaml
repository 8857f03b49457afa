about: Ranges need a comma between them.
source: DescriptorTable(CBV(b0) SRV(t0))
expect:
  dxc: {id: dxc-unexpected-token, message: "'SRV'"}
  clang: {id: err_expected_either, message: "'\\)'"}
