about: Only clang knows the spelling MIRRORONCE.
source: StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRRORONCE)
expect:
  dxc: {id: dxc-bad-address-mode, message: "'TEXTURE_ADDRESS_MIRRORONCE'"}
  clang: {fields: {static_samplers: [{address_u: TEXTURE_ADDRESS_MIRROR_ONCE}]}}
