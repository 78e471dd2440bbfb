/// Invented bodies with the faults that TMDb's real ones have.
enum TMDbFixtures {
    static let page: String = """
        {"page": 1, "total_pages": 58322, "results": [
          {"id": 7, "title": "Night Boat", "overview": "A late crossing.", "release_date": "2025-11-02",
           "poster_path": "/boat.jpg", "genre_ids": [18, 4242, 53], "vote_average": 7.25, "vote_count": 310},
          {"id": "eight", "title": "Bad row"}, {"id": 1e40, "title": "Huge"}, null,
          {"id": 7, "title": "Night Boat again"},
          {"id": 9, "title": "Unmade", "overview": "", "release_date": "", "poster_path": null, "genre_ids": [],
           "vote_average": 0, "vote_count": 0}
        ]}
        """

    static let details: String = """
        {"id": 7, "title": "Night Boat", "overview": "", "tagline": "Last call.", "runtime": 104,
         "revenue": 9000000000, "genres": [{"id": 18, "name": "Drama"}],
         "credits": {
           "cast": [{"name": "Second Lead", "character": "", "order": 1}, {"name": null},
                    {"name": "First Lead", "character": "Pilot", "order": 0}],
           "crew": [{"name": "The Editor", "job": "Editor"}, {"name": "The Director", "job": "Director"}]},
         "videos": {"results": [
           {"id": "a", "site": "YouTube", "key": "teaser", "type": "Teaser", "official": true},
           {"id": "b", "site": "YouTube", "key": "copy", "type": "Trailer", "official": false},
           {"id": "c", "site": "YouTube", "key": "real&x", "type": "Trailer", "official": true}]},
         "watch/providers": {"results": {"FR": 3, "DE": {
           "flatrate": [{"provider_name": "Streamer"}], "ads": [{"provider_name": "Freeview"}], "rent": null}}},
         "recommendations": {"results": [{"id": 9, "title": "Unmade"}]},
         "translations": {"translations": [
           {"iso_639_1": "fr", "data": {"overview": "Une traversée."}},
           {"iso_639_1": "en", "data": {"overview": "A late crossing."}}]}}
        """
}
