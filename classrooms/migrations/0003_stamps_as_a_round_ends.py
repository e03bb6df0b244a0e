from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0002_retries_and_time_outs")]

    operations = [
        migrations.AddField("stamp", "source", models.CharField(blank=True, max_length=60)),
        # The stamps so far were announced by the page that awarded them.
        migrations.AddField("stamp", "is_celebrated", models.BooleanField(default=True)),
        migrations.AlterField("stamp", "is_celebrated", models.BooleanField(default=False)),
    ]
