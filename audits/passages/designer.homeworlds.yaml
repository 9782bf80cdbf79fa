- source: designer
  page: undated answers on Homeworlds
  copy: dunezone
  passages:
    - {
        says: 'An invader occupies by beating the native or being alone, until its last force is gone',
        claims: [q.occupation, homeworld.occupier-victory, homeworld.occupier-stays],
      }
    - { says: 'Salusa Secundus turns low below two Sardaukar, and high only above two', claims: [q.salusa-at-two] }
