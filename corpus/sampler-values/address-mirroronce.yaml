about: Only clang knows the spelling MIRRORONCE.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRRORONCE)
expect:
  dxc: {code: 4612, message: "texture address mode value: 'TEXTURE_ADDRESS_MIRRORONCE'"}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR_ONCE}]}}
