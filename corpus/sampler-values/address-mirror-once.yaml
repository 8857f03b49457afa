about: Only DXC knows the spelling MIRROR_ONCE.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)
expect:
  dxc: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR_ONCE}]}}
  clang: {id: err_hlsl_invalid_token, message: addressU}
