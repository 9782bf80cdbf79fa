- source: designer
  page: undated answers on Homeworlds
  copy: dunezone
  passages:
    - {
        says: 'An invader occupies by beating the native or being alone, until its last force is gone',
        claims: [q.occupation, homeworld.occupier-stays],
        departs: 'Here an occupation begins only by being alone, so beating the native is not enough while a third faction is on the world.',
      }
    - { says: 'Salusa Secundus turns low below two Sardaukar, and high only above two', claims: [q.salusa-at-two] }
