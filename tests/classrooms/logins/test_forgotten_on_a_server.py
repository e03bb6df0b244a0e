import html
import re
import subprocess

import requests

from tests.support.needs import posix_only
from tests.support.server import Server, clean_environment


@posix_only
def test_the_page_s_command_works_in_a_bare_shell_and_its_link_reaches_the_server(tmp_path, warm_home):
    with Server(warm_home.rename(tmp_path / "data folder"), "--no-worker") as server:

        def run(command):
            bare = clean_environment(PATH="/usr/bin:/bin")
            done = subprocess.run(command, shell=True, cwd=tmp_path, env=bare, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            return done.stdout

        page = requests.get(f"{server.url}/teachers/password/").text
        command = html.unescape(re.search(r'<code class="command"[^>]*>(.*?)</code>', page)[1])
        assert command in server.output
        make = "from classrooms.logins.teachers import make_teacher as m; m('Kari', 'k@school.example', 'x')"
        run(command.replace("reset_password", f'shell -c "{make}"'))
        link = re.search(r"http\S+", run(f"{command} k@school.example"))[0]
        assert link.startswith(f"{server.url}/")
        assert 'type="password"' in requests.get(link).text
