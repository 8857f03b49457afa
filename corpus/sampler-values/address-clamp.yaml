about: TEXTURE_ADDRESS_CLAMP is address mode 3.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_CLAMP)
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_CLAMP}]}}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_CLAMP}]}}
