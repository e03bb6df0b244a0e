def test_health_neither_looks_up_a_login_nor_sets_a_cookie(pupil, client_for, django_assert_num_queries):
    client = client_for(pupil)
    # Its own question to the database is asked on another thread.
    with django_assert_num_queries(0):
        answer = client.get("/health")
    assert answer.json() == {"database": True, "layer": True, "worker": False}
    assert not answer.cookies
