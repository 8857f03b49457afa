about: A range's flag is not known by its name in Direct3D's header.
source: DescriptorTable(SRV(t0, flags=D3D12_DESCRIPTOR_RANGE_FLAG_DATA_STATIC))
expect:
  dxc: {id: dxc-expected-range-flag, message: "'D3D12_DESCRIPTOR_RANGE_FLAG_DATA_STATIC'"}
  clang: {id: err_hlsl_invalid_token, message: flags}
