about: TEXTURE_ADDRESS_WRAP is address mode 1.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_WRAP}]}}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_WRAP}]}}
