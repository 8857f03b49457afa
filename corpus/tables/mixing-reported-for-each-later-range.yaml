about: Once a table is mixed, clang reports every later range too.
source: DescriptorTable(CBV(b0), Sampler(s0), CBV(b1))
expect:
  dxc: {id: dxc-mixed-table}
  clang: {id: err_hlsl_invalid_mixed_resources}
