about: One descriptor can still be appended at offset 4294967295.
source: DescriptorTable(CBV(b0, offset=4294967294), SRV(t0))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: 4294967294}, {offset: append}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: 4294967294}, {offset: append}]}]}}
