about: TEXTURE_ADDRESS_MIRROR is address mode 2.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR)
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR}]}}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR}]}}
