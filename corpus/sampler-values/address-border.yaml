about: TEXTURE_ADDRESS_BORDER is address mode 4.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_BORDER)
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_BORDER}]}}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_BORDER}]}}
